FROM maven:3.9.9-eclipse-temurin-17 AS build
WORKDIR /source
COPY . .
RUN mvn --batch-mode --quiet -Dmaven.test.skip=true package

FROM eclipse-temurin:17.0.15_6-jre-jammy
RUN useradd --system --uid 10001 precedent && install -d -o precedent /data
COPY --from=build /source/target/precedent.jar /opt/precedent.jar
USER 10001
WORKDIR /data
ENV PRECEDENT_EMBEDDING_CACHE=/data/models
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["java", "-jar", "/opt/precedent.jar"]
CMD ["serve", "--data", "/data", "--host", "0.0.0.0"]
