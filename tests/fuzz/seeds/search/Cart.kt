/* Carts. */
@file:JvmName("Carts")
package org.`in`.shop // ours
package object cart

import a.b
