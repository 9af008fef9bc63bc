"""`python -m bot`."""

if __name__ == "__main__":
    # Search workers import this module too, and should not have to load the whole bot.
    from bot.cli import main

    raise SystemExit(main())
