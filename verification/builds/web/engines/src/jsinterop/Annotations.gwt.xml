<!-- artemis's generator names the annotations on GWT's collections, and so needs their source. -->
<module>
  <source path="annotations"/>
</module>
