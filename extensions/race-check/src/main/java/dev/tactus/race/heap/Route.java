package dev.tactus.race.heap;

import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last stretch of the way to an object.
 *
 * @param field the nearest field of the game, or static field of a library, or null if neither leads to the object
 * @param objects what the field holds, what that holds, and so on up to the object itself
 */
public record Route(@Nullable Field field, List<Object> objects) {}
