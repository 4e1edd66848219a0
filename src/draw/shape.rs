//! Filled outlines. `y` runs down.

pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Closes the outline so far, and starts another.
    Move(Point),
    Line(Point),
    /// A cubic curve: two control points, then its end.
    Curve([Point; 3]),
}

#[derive(Clone, Debug, Default)]
pub struct Outline(pub Vec<Step>);

#[derive(Clone, Copy, Debug, Default)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub fn new((left, top): Point, (width, height): Point) -> Rect {
        Rect { left, top, right: left + width, bottom: top + height }
    }

    pub fn centre(self) -> Point {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }
}

impl Outline {
    pub fn polygon(corners: &[Point]) -> Outline {
        let step = |(i, &corner): (usize, &Point)| {
            if i == 0 { Step::Move(corner) } else { Step::Line(corner) }
        };
        Outline(corners.iter().enumerate().map(step).collect())
    }

    pub fn rect(Rect { left, top, right, bottom }: Rect) -> Outline {
        Outline::polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)])
    }

    pub fn disc(centre: Point, radius: f32) -> Outline {
        // The control distance at which a cubic curve best follows a quarter circle.
        const K: f32 = 0.5523;
        let quarter =
            |(x, y): Point| Step::Curve([(x - K * y, y + K * x), (K * x - y, K * y + x), (-y, x)]);
        let quarters = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(quarter);
        Outline([Step::Move((1.0, 0.0))].into_iter().chain(quarters).collect())
            .placed(radius, centre)
    }

    pub fn oval(frame: Rect) -> Outline {
        let (across, down) = frame.centre();
        let radii = (frame.right - across, frame.bottom - down);
        Outline::disc((0.0, 0.0), 1.0).mapped(|(x, y)| (across + x * radii.0, down + y * radii.1))
    }

    /// Scaled about the origin, then moved. A negative scale is half a turn.
    pub fn placed(&self, scale: f32, (dx, dy): Point) -> Outline {
        self.mapped(|(x, y)| (x * scale + dx, y * scale + dy))
    }

    fn mapped(&self, place: impl Fn(Point) -> Point + Copy) -> Outline {
        let step = |step: &Step| match *step {
            Step::Move(to) => Step::Move(place(to)),
            Step::Line(to) => Step::Line(place(to)),
            Step::Curve(points) => Step::Curve(points.map(place)),
        };
        Outline(self.0.iter().map(step).collect())
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0
            .iter()
            .flat_map(|step| match step {
                Step::Move(to) | Step::Line(to) => std::slice::from_ref(to),
                Step::Curve(points) => points,
            })
            .copied()
    }

    pub fn bounds(&self) -> Rect {
        let grow = |a: Rect, b: Rect| Rect {
            left: a.left.min(b.left),
            top: a.top.min(b.top),
            right: a.right.max(b.right),
            bottom: a.bottom.max(b.bottom),
        };
        self.points().map(|point| Rect::new(point, (0.0, 0.0))).reduce(grow).unwrap_or_default()
    }
}

impl FromIterator<Outline> for Outline {
    fn from_iter<I: IntoIterator<Item = Outline>>(shapes: I) -> Outline {
        Outline(shapes.into_iter().flat_map(|shape| shape.0).collect())
    }
}
