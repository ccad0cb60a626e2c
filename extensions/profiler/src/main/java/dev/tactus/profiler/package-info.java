/** Tools that listen to a dispatcher whose schedule says {@code instrument = true}. */
package dev.tactus.profiler;
