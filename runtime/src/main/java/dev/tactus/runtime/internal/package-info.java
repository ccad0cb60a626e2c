/**
 * What generated dispatchers run on. Neither this package nor those beneath it are an API: a dispatcher runs only on
 * the runtime of its processor's version.
 */
package dev.tactus.runtime.internal;
