"""Grading a class. Nothing here needs a process, a thread or a signal, so the page runs it too.

submissions = find_submissions([Path("class")])
marking = Marking(submissions[0])
for done, total in marking.steps(): ...
marks_table([marking.row], address), marks_csv([marking.row], address)
"""

from game.lab.classroom.marking import Marking
from game.lab.classroom.rows import MarkRow, marks_csv, marks_table, summary
from game.lab.classroom.submissions import find_submissions

__all__ = ["MarkRow", "Marking", "find_submissions", "marks_csv", "marks_table", "summary"]
