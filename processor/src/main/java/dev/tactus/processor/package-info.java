/**
 * What every front end shares: the options, the messages, and the pipeline. Data flows one way: {@code read} makes the
 * {@code model} from {@code source}, {@code order} makes a plan of it, {@code check} tests the plan, and {@code write}
 * and {@code report} turn it into files.
 */
@NullMarked
package dev.tactus.processor;

import org.jspecify.annotations.NullMarked;
