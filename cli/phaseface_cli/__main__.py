from phaseface_cli.main import main

raise SystemExit(main())
