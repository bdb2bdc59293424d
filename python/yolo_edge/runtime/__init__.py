"""Running a model on a device. Nothing here imports torch, but for the checkpoint backend."""
