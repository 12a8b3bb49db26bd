/** The embedding model, run in this process. */
@NullMarked
package dev.precedent.onnx;

import org.jspecify.annotations.NullMarked;
