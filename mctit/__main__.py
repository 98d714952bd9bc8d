import sys

from mctit.cli.main import main

sys.exit(main())
