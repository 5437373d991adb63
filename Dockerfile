# Debian and not Alpine, so that the embedded database works too.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /package \
  && npm run package -- /package \
  && npm install --global --prefix /opt/nightkeeper /package/nightkeeper-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/nightkeeper /usr/local
RUN install -d -o node -g node /data
# The image's own user, node.
USER 1000
ENV DATA_DIR=/data
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["nightkeeper"]
