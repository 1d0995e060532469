<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kata</groupId>
    <artifactId>step</artifactId>
    <version>1.0.0</version>
    <relativePath>../config/step/pom.xml</relativePath>
  </parent>

  <artifactId>step-01-monolith</artifactId>
  <description>Each game in one class.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Proves the lock: PIT breaks the monoliths in a thousand small ways. See docs/lock.md. -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>kata.gomoku.*,kata.tank.*</targetClasses>
              <targetTests>kata.BehaviourTest</targetTests>
              <jvmArgs>-Djava.awt.headless=true,-Xmx512m,-XX:+UseSerialGC,-XX:TieredStopAtLevel=1</jvmArgs>
              <!-- A time-out counts as a kill, so a slow start must never cause one. -->
              <timeoutConstant>20000</timeoutConstant>
              <outputFormats>HTML,XML</outputFormats>
              <mutationThreshold>90</mutationThreshold>
            </configuration>
            <executions>
              <execution>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
