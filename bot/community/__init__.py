"""What a server does beyond single games. It is built on the table service, and knows nothing of Discord."""
