"""Skull & Bones: masked Docteurs against sorcerers and their demons, in the Great War."""
