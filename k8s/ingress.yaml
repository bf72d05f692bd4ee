apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: mronion
  # Whatever your controller, have it do the same: buffer both ways, and retry even a POST.
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 2m # so that the service words the 413
    nginx.ingress.kubernetes.io/proxy-request-buffering: "on"
    nginx.ingress.kubernetes.io/proxy-buffering: "on"
    nginx.ingress.kubernetes.io/proxy-next-upstream: error timeout http_503 non_idempotent
spec:
  ingressClassName: nginx
  tls:
    - hosts: [mronion.example.com]
      secretName: mronion-tls
  rules:
    - host: mronion.example.com
      http:
        # Listed one by one, to leave out /metrics and the probes.
        paths:
          - path: /v1
            pathType: Prefix
            backend: &service
              service:
                name: mronion
                port:
                  name: http
          - { path: /, pathType: Exact, backend: *service }
          - { path: /web, pathType: Prefix, backend: *service }
          - { path: /docs, pathType: Prefix, backend: *service }
          - { path: /openapi.json, pathType: Exact, backend: *service }
          - { path: /openapi.yaml, pathType: Exact, backend: *service }
