"""Quizzes and exams: each answer is compared with the others to the same question."""
