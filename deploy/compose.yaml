services:
  sixgun:
    build: ..
    restart: unless-stopped
    environment:
      SIXGUN_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name that players will use}
      SIXGUN_PASSWORD: ${SIXGUN_PASSWORD:-}
      SIXGUN_DISCORD_TOKEN: ${SIXGUN_DISCORD_TOKEN:-}
      # No port is published, so only Caddy can reach it.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - tables:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - sixgun
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: sixgun:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  tables:
  certificates:
