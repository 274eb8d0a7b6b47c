"""Grades an engine on 3×3.

`grader` asks it every position and gives one of `grades`. `assessment` turns its answers into
`named_checks`, a score and remarks. `classes/` does that for each student of a class.
"""
