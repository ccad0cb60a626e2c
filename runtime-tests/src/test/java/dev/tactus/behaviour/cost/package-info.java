/** What a dispatcher allocates and keeps, and how its work grows. */
package dev.tactus.behaviour.cost;
