/** The second stage: turns a root's members, lists, bundles and exclusions into the finished {@code Inventory}. */
@NullMarked
package dev.tactus.processor.collect;

import org.jspecify.annotations.NullMarked;
