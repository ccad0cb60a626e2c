/** Users' programs, right and wrong, and what the compiler says of each. Most are text, in the resource folder {@code cases}. */
package dev.tactus.processor.cases;
