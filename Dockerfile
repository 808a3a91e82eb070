FROM node:22-alpine AS build
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run bundle

# The bundle holds its dependencies, so no node_modules come along.
FROM node:22-alpine
WORKDIR /app
COPY --from=build /src/package.json /src/LICENSE ./
COPY --from=build /src/bin bin
COPY --from=build /src/dist dist
WORKDIR /work
USER 65532:65532
ENTRYPOINT ["node", "/app/bin/k8s136.js"]
CMD ["--help"]
