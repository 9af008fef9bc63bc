"""`python -m bot`."""

if __name__ == "__main__":
    # Search workers import this module too, and must not pay for the whole bot.
    from bot.cli import main

    raise SystemExit(main())
