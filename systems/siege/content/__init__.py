"""What the system comes with: ready-made heroes and units, the demo, and the rules reference."""
