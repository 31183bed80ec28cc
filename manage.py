#!/usr/bin/env python
"""Django's command line. The `tablee` script is the same, with `serve` as its default command."""

from config.cli import main

if __name__ == "__main__":
    main(default="help")
