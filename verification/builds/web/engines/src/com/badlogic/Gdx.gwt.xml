<!-- The part of libGDX that the engines need, with stand-ins for what its GWT back end and Box2D's supply. -->
<module>
  <source path="gdx/math" includes="MathUtils.java,RandomXS128.java"/>
  <source path="gdx/utils"
      includes="Array.java,Bits.java,Collections.java,ComparableTimSort.java,GdxRuntimeException.java,Null.java,
                ObjectMap.java,ObjectSet.java,Pool.java,Predicate.java,QuickSelect.java,ReflectionPool.java,Select.java,
                SnapshotArray.java,Sort.java,StringBuilder.java,TimSort.java,reflect/ReflectionException.java"/>
  <super-source path="standins"/>
</module>
