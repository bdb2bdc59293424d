"""Post-training quantisation of the deploy graph to INT8."""
