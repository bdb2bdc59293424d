"""One module for each file format, with a `write(deployment, path)`."""
