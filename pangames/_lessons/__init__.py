"""Narrated deals, quizzes, puzzles and practice, and the check that a deal file is true."""
