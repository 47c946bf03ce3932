<?xml version="1.0"?>
<project>
  <parent><artifactId>top</artifactId></parent>
  <artifactId>shop</artifactId>
</project>
