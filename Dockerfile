# The full image has the compiler that SQLite needs where no ready binary fits.
FROM node:24-bookworm AS build
WORKDIR /opt/ulo
COPY . .
# Installing also builds the site.
RUN npm ci --no-audit --no-fund && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ffmpeg \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /opt/ulo
COPY --from=build /opt/ulo/node_modules node_modules
COPY --from=build /opt/ulo/build build
COPY package.json LICENSE ./
COPY assets assets
COPY bin bin
COPY src/features/media/apart/*.js src/features/media/apart/
RUN ln -s /opt/ulo/bin/ulo.js /usr/local/bin/ulo && install -d -o node -g node -m 700 /data

USER node
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
# Node's threads then share their free memory, and its space for new objects is halved. Under load they save about 40 MB.
ENV GLIBC_TUNABLES=glibc.malloc.arena_max=1
ENV NODE_OPTIONS=--max-semi-space-size=8
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=2m --timeout=10s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["ulo"]
CMD ["serve"]
