// Mirrored spheres on a chequered floor. Point at the picture to move the camera.

typedef struct { float3 centre, colour; float radius; } Sphere;
typedef struct { float3 normal, colour; float distance, mirror; } Hit;

constant Sphere spheres[] = {
  {(float3)(0, 1, 0), (float3)(0.9f, 0.9f, 0.9f), 1},
  {(float3)(-1.9f, 0.6f, 0.6f), (float3)(0.9f, 0.3f, 0.1f), 0.6f},
  {(float3)(1.6f, 0.45f, -0.8f), (float3)(0.05f, 0.55f, 0.5f), 0.45f},
};

bool trace(float3 from, float3 direction, Hit *hit) {
  hit->distance = 100;
  float down = -from.y / direction.y;
  if (direction.y < 0 && down < hit->distance) {
    int3 cell = convert_int3_rtn(from + down * direction);
    *hit = (Hit){(float3)(0, 1, 0), (cell.x + cell.z) & 1 ? 0.75f : 0.3f, down, 0.15f};
  }
  for (int i = 0; i < 3; i++) {
    float3 away = from - spheres[i].centre;
    float b = dot(away, direction);
    float gap = b * b - dot(away, away) + spheres[i].radius * spheres[i].radius;
    float distance = -b - sqrt(fmax(gap, 0));
    if (gap <= 0 || distance <= 0 || distance >= hit->distance) continue;
    float3 normal = normalize(away + distance * direction);
    *hit = (Hit){normal, spheres[i].colour, distance, i ? 0.25f : 0.8f};
  }
  return hit->distance < 100;
}

float3 sky(float3 direction) {
  float3 low = (float3)(0.95f, 0.85f, 0.75f), high = (float3)(0.15f, 0.35f, 0.75f);
  return mix(low, high, sqrt(fmax(direction.y, 0)));
}

kernel void render(global uchar4 *pixels, float time, float2 pointer, int bounces) {
  int x = get_global_id(0), y = get_global_id(1);
  int width = get_global_size(0), height = get_global_size(1);
  float angle = time * 0.25f + (pointer.x - 0.5f) * 4;
  float3 from = (float3)(5 * native_sin(angle), 3.2f - 3 * pointer.y, -5 * native_cos(angle));
  float3 forward = normalize((float3)(0, 0.7f, 0) - from);
  float3 right = normalize(cross((float3)(0, 1, 0), forward)), up = cross(forward, right);
  float3 across = right * (x - width / 2) + up * (height / 2 - y);
  float3 direction = normalize(forward * height * 1.3f + across);

  float3 sun = normalize((float3)(-0.5f, 0.8f, -0.4f)), colour = 0;
  float share = 1;
  Hit hit, shadow;
  for (int bounce = 0; bounce <= bounces && trace(from, direction, &hit); bounce++) {
    from += direction * hit.distance + hit.normal * 0.002f;
    float light = trace(from, sun, &shadow) ? 0 : fmax(dot(hit.normal, sun), 0);
    float haze = fmin(hit.distance * hit.distance / 900, 1);
    colour += share * (1 - hit.mirror) * mix(hit.colour * (0.15f + 0.85f * light), sky(0), haze);
    share *= hit.mirror;
    direction -= 2 * dot(direction, hit.normal) * hit.normal;
  }
  colour += share * sky(direction);
  pixels[y * width + x] = convert_uchar4_sat((float4)(sqrt(colour), 1) * 255);
}
