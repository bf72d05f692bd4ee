"""`python -m mronion` is the `mronion` command."""

import sys

from mronion.cli import main

sys.exit(main())
