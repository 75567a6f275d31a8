"""From what a teacher has (files, folders, zips, exports and tables) to documents that know whose they are."""

from ownwords.intake.loading import Inputs, load
from ownwords.intake.people import collaborators, same_student_hint

__all__ = ["Inputs", "collaborators", "load", "same_student_hint"]
