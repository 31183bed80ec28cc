"""What the system comes with: the starting mechanics, quick foes, the demo and the reference."""
