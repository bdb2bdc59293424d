"""The command line's form of Python's keywords."""


def flags(options):
    return [f"--{name}={value}" for name, value in options.items()]
