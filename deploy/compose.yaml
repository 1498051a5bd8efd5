# This file has never been run. One node on SQLite, for an nginx on the same machine:
#   TAVOLATA_PUBLIC_URL=https://games.example.org docker compose -f deploy/compose.yaml up -d

name: tavolata

services:
  tavolata:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 20s
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/var/lib/tavolata"]
    environment:
      TAVOLATA_PUBLIC_URL: ${TAVOLATA_PUBLIC_URL:?the address that players use}
      # Seen from the container, the host's nginx is the network's gateway.
      TAVOLATA_TRUSTED_PROXIES: 172.29.84.1

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24
          gateway: 172.29.84.1

volumes:
  data:
