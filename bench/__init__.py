"""Benchmarks, and the commands that make the figures and weights again."""
