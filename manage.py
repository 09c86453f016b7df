#!/usr/bin/env python
from juno.cli import main

if __name__ == "__main__":
    main()
