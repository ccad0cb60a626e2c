<module rename-to="saving">
  <inherits name="demo.OnGdx"/>
  <inherits name="dev.tactus.Saving"/>
  <source path="saving"/>
  <entry-point class="demo.saving.Launcher"/>
</module>
