services:
  rondo:
    build: .
    env_file: .env
    environment:
      RONDO_DB: /data/rondo.db # Whatever .env says, so that it is on the volume.
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: "5" }

volumes:
  data:
    name: rondo # The volume that `docker run -v rondo:/data` uses.
