"""From what a teacher has (files, folders, zips, exports and tables) to documents that know whose they are."""

from ownwords.intake.leaving_out import LeaveOut, Patterns
from ownwords.intake.loading import Inputs, load
from ownwords.intake.people import same_student_hint
from ownwords.intake.teams import collaborators

__all__ = ["Inputs", "LeaveOut", "Patterns", "collaborators", "load", "same_student_hint"]
