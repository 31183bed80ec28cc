"""Mass battles on a grid."""
