FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp
# This image has npm 11, which runs the scripts that unpack Node and PostgreSQL.
RUN npm install --global --prefix /opt/ai-dm /tmp/ai-dm-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/ai-dm /opt/ai-dm
RUN install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENV PATH=/opt/ai-dm/bin:$PATH DATA_DIR=/data HOST=0.0.0.0
EXPOSE 3000
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/api/v1/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["ai-dm"]
