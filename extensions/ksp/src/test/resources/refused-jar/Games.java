import dev.tactus.Schedule;
import lib.*;

@Schedule(TakesDuration.class) class A {}
// ! [tactus:needs-ksp] TakesDuration.tick takes a value class, so only Kotlin can call it. Build with KSP and dev.tactus:tactus-ksp.
@Schedule(TakesMeters.class) class B {}
// ! [tactus:needs-ksp] TakesMeters.walk takes a value class, so only Kotlin can call it. Build with KSP and dev.tactus:tactus-ksp.
@Schedule(Backticks.class) class C {}
// ! [tactus:needs-ksp] Backticks.spawn wave has a name that Java cannot write, so only Kotlin can call it. Build with KSP and dev.tactus:tactus-ksp.
@Schedule(Synthetic.class) class D {}
// ! [tactus:needs-ksp] Synthetic.hidden is hidden from Java, so only Kotlin can call it. Build with KSP and dev.tactus:tactus-ksp.
@Schedule(Reified.class) class E {}
// ! [tactus:needs-ksp] Reified.show has a reified type parameter, so only Kotlin can call it. Build with KSP and dev.tactus:tactus-ksp.
@Schedule(Gravity.class) class F {}
// ! [tactus:needs-ksp] Gravity.fall takes g: Float, which no resource fits, and only Kotlin can pass its default. Build with KSP and dev.tactus:tactus-ksp, or add @JvmOverloads.
@Schedule(Lives.class) class G { int score; }
// ! [tactus:needs-ksp] Lives.lives takes max: Int, which no resource fits, and only Kotlin can pass its default. Build with KSP and dev.tactus:tactus-ksp, or add @JvmOverloads.
@Schedule(TakesNull.class) class H extends Base {}
// ! [tactus:missing-resource] TakesNull.write takes spare: StringBuilder, but H.spare may be null. Let the parameter be null, or take the ? off the resource's type.
@Schedule(BuiltWithMeters.class) class I {}
// ! [tactus:needs-ksp] The constructor of BuiltWithMeters takes a value class, so only Kotlin can call it. Build with KSP and dev.tactus:tactus-ksp.
@Schedule(HiddenTest.class) class J {}
// ! [tactus:needs-ksp] HiddenTest.is it over has a name that Java cannot write, so only Kotlin can call it. Build with KSP and dev.tactus:tactus-ksp.
@Schedule(TakesNulls.class) class K extends Spares {}
// ! [tactus:missing-resource] TakesNulls.draw takes all: List<Hud>, but K.all may hold null. Let the parameter be null, or take the ? off the resource's type.
@Schedule(TakesEachNull.class) class L extends Spares {}
// ! [tactus:missing-resource] TakesEachNull.draw takes @ForEach one: T, but L.all may hold null. Let the parameter be null, or take the ? off the resource's type.
@Schedule(value = Spawning.class, saveable = true) class M {}
// ! [tactus:unsaveable] Spawning.spawned holds state, but Spawning.Companion is not Saveable, so a restored game would go another way. Make Spawning.Companion implement Saveable, mark the field transient to leave it out, or add Spawning.Companion.class to the unsaved list of @Schedule.
@Schedule(value = Looting.class, saveable = true) class N {}
// ! [tactus:unsaveable] Looting.found holds state, but Looting is not Saveable, so a restored game would go another way. Make Looting implement Saveable, mark the field transient to leave it out, or add Looting.class to the unsaved list of @Schedule.
