services:
  twinvision:
    build: .
    env_file: .env
    volumes:
      - data:/data
    # For the live table, once PUBLIC_URL is set:
    # ports: ["127.0.0.1:8080:8080"]
    restart: unless-stopped
    logging:
      driver: json-file
      options: {max-size: 10m, max-file: "5"}
    stop_grace_period: 15s
    init: true
    cap_drop: [ALL]

volumes:
  data:
