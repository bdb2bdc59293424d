"""The deploy graph: its operations, what they compute, and how a model becomes one."""
