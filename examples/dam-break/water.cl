// The shallow water equations in a walled basin, by finite volumes with Rusanov's flux.

typedef struct {
  float depth;
  float2 flow; // The depth times the velocity.
} Cell;

typedef struct {
  int2 size;
  float spacing;
  float gravity;
} Basin;

// It stays on the device, so that no step waits for the host.
typedef struct {
  float time;
  float step;
  float end;
} Clock;

static float wave_speed(Cell cell, Basin basin) {
  return length(cell.flow) / cell.depth + sqrt(basin.gravity * cell.depth);
}

// The bits of positive floats are in the same order as their values.
kernel void find_fastest(global const Cell *cells, Basin basin, global uint *fastest) {
  atomic_max(fastest, as_uint(wave_speed(cells[get_global_id(0)], basin)));
}

// No wave may cross a cell in one step.
kernel void tick(global Clock *clock, Basin basin, global const uint *fastest) {
  clock->step = clamp(clock->end - clock->time, 0.0f, 0.4f * basin.spacing / as_float(*fastest));
  clock->time += clock->step;
}

// Depth and flow that leave a cell through a side with this normal.
static float3 flux(Cell cell, float2 normal, Basin basin) {
  float outflow = dot(cell.flow, normal);
  float pressure = 0.5f * basin.gravity * cell.depth * cell.depth;
  return (float3)(outflow, cell.flow * outflow / cell.depth + pressure * normal);
}

kernel void advance(global const Cell *cells, global Cell *next, Basin basin, global const Clock *clock) {
  const int2 sides[] = {(int2)(1, 0), (int2)(-1, 0), (int2)(0, 1), (int2)(0, -1)};
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  Cell own = cells[at.y * basin.size.x + at.x];
  float3 loss = 0;
  for (int side = 0; side < 4; side++) {
    int2 beside = at + sides[side];
    float2 normal = convert_float2(sides[side]);
    // A wall acts as a mirror image of the cell.
    Cell other = {own.depth, own.flow - 2 * dot(own.flow, normal) * normal};
    if (all(beside >= 0 && beside < basin.size)) other = cells[beside.y * basin.size.x + beside.x];
    float speed = max(wave_speed(own, basin), wave_speed(other, basin));
    float3 jump = (float3)(other.depth - own.depth, other.flow - own.flow);
    loss += 0.5f * (flux(own, normal, basin) + flux(other, normal, basin) - speed * jump);
  }
  loss *= clock->step / basin.spacing;
  next[at.y * basin.size.x + at.x] = (Cell){own.depth - loss.x, own.flow - loss.yz};
}
