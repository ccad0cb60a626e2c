/** The format of saves, and the order in which a dispatcher's parts are written and restored. */
package dev.tactus.runtime.internal.saves;
