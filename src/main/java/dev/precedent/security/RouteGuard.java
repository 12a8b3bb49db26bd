package dev.precedent.security;

import dev.precedent.access.Forbidden;
import dev.precedent.access.Needs;
import dev.precedent.access.Open;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Checks a route's {@link Needs} before its body is read, and refuses a route of ours that forgot to state any. */
@Component
@ConditionalOnWebApplication
final class RouteGuard implements HandlerInterceptor, WebMvcConfigurer {
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route
                && route.getBeanType().getName().startsWith("dev.precedent.")
                && !route.hasMethodAnnotation(Open.class)) {
            Needs needs = route.getMethodAnnotation(Needs.class);
            if (needs == null) {
                throw new Forbidden("This route is open to nobody.");
            }
            Callers.current().require(needs.value());
        }
        return true;
    }
}
