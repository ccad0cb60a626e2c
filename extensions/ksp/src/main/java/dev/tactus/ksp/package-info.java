/**
 * The KSP front end. It shows the processor a program as Java will see it once compiled, and writes the Kotlin bridge.
 * It holds no rule of Tactus. It never names JavaPoet, which the processor's jar has in another package.
 */
@NullMarked
package dev.tactus.ksp;

import org.jspecify.annotations.NullMarked;
